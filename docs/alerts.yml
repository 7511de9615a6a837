# Sample Prometheus alert rules for Storyhold; see monitoring.md.
# Every web process reports the whole installation, so these take the max over instances, never the sum.
groups:
  - name: storyhold
    rules:
      - alert: StoryholdUnreachable
        expr: absent(up{job="storyhold"} == 1)
        for: 2m
        labels: {severity: page}
        annotations:
          summary: No web process answers a scrape, or the token is wrong.

      - alert: StoryholdServiceDown
        expr: min by (service) (storyhold_service_up) == 0
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "A web process cannot use its {{ $labels.service }}."

      # Playtests are left out, since their worker starts only when one is asked for.
      - alert: StoryholdNoWorker
        expr: max by (queue) (storyhold_workers{queue!="playtests"}) == 0
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "No worker is alive for {{ $labels.queue }}."

      - alert: StoryholdNoSweeper
        expr: max(storyhold_sweepers) == 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: No sweeper is alive, so lost jobs are not sent again.

      - alert: StoryholdTurnsWaiting
        expr: max(storyhold_oldest_waiting_job_seconds{queue="turns"}) > 10
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "A turn has waited {{ $value | humanizeDuration }} for a worker."

      - alert: StoryholdBacklog
        expr: max by (queue) (storyhold_oldest_waiting_job_seconds{queue!="turns"}) > 300
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The oldest job on {{ $labels.queue }} has waited {{ $value | humanizeDuration }}."

      - alert: StoryholdJobsFailed
        expr: max by (queue) (increase(storyhold_jobs_total{outcome="failed"}[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "Jobs on {{ $labels.queue }} were given up. Read and retry them in the admin."

      - alert: StoryholdSlowFirstSentence
        expr: histogram_quantile(0.95, max by (le) (rate(storyhold_first_sentence_seconds_bucket[10m]))) > 8
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "One turn in twenty waits {{ $value | humanizeDuration }} for its first sentence."

      - alert: StoryholdModelFailing
        expr: >
          max by (role) (sum by (role, instance) (rate(storyhold_model_errors_total[10m])))
          / max by (role) (sum by (role, instance) (rate(storyhold_model_calls_total[10m]))) > 0.25
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of calls for the {{ $labels.role }} fail. Run storyhold doctor."

      - alert: StoryholdBreakerOpen
        expr: max by (model) (storyhold_breaker_open) == 1
        for: 2m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.model }} is not answering, so the built-in fallbacks play."

      - alert: StoryholdBudgetNearlySpent
        expr: max(storyhold_server_budget_used_tokens / storyhold_server_budget_tokens) > 0.9
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the server's tokens for today are spent."

      - alert: StoryholdScrubCaught
        expr: max(increase(storyhold_caught_total{check="scrub"}[1h])) > 0
        labels: {severity: warning}
        annotations:
          summary: The scrub caught a secret that the gate let through. The log names the turn.

"""A scripted model server that answers each role with a script of its own."""

from uuid import uuid4

from tests.benchmarks.judge.answer_key import answer_to_control


class Roles:
    """`roles.play(narrator="It rains.")`. A script is a reply, or a function of the request.

    The judge is asked its control questions like any other. They are answered rightly for it, and
    left out of `requests`, unless `coach_the_judge` is turned off.
    """

    def __init__(self, server, settings):
        self._server = server
        self._settings = settings
        self._scripts = {}
        self.coach_the_judge = True
        server.script = self._answer
        settings.MODEL_SERVER_URL = server.url

    def play(self, **scripts):
        self._scripts |= scripts
        # The client remembers a model's quirks for good, so each script is a new model.
        names = {role: f"{role} {uuid4()}" for role in scripts}
        self._settings.MODELS = {**self._settings.MODELS, **names}

    def requests(self, role):
        asked = (each for each in self._server.requests if role_of(each) == role)
        return [each for each in asked if not self._coached(each)]

    def prompts(self, role):
        return [prompt_of(each) for each in self.requests(role)]

    def _answer(self, request):
        script = self._scripts[role_of(request)]
        return self._coached(request) or (script(request) if callable(script) else script)

    def _coached(self, request):
        return self.coach_the_judge and answer_to_control(request)


def role_of(request):
    return request["model"].split()[0]


def prompt_of(request):
    return "\n".join(message["content"] for message in request["messages"])

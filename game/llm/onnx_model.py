"""A small BERT model that runs in this process. Its libraries are imported on first use."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.llm.errors import ModelError

TOKENIZER = "tokenizer.json"
_MOST_TOKENS = 256


class OnnxModel:
    repository: ClassVar[str]
    revision: ClassVar[str]
    weights: ClassVar[str]  # the ONNX file
    description: ClassVar[str]

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._network: Network | None = None
        self._loading = threading.Lock()

    @property
    def downloaded(self) -> bool:
        return all((self.folder / file).is_file() for file in (TOKENIZER, self.weights))

    def download_if_missing(self, say: Callable[[str], None]) -> None:
        """For a command, never a turn. Raises ModelError."""
        if not self.downloaded:
            say(f"Fetching {self.description}, into {self.folder} (first start only)")
            self.download()

    def download(self) -> None:
        """Each file appears whole or not at all."""
        self._fetch(TOKENIZER, self.weights)

    def _fetch(self, *files: str) -> None:
        from huggingface_hub import hf_hub_download

        logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # It logs every retry.
        try:
            for file in files:
                hf_hub_download(
                    self.repository, file, revision=self.revision, local_dir=self.folder
                )
        except Exception as error:  # the hub's errors share no narrower base
            cause = type(error.__cause__ or error).__name__
            detail = f"Could not download {self.repository} from Hugging Face ({cause})."
            raise ModelError("unreachable", detail) from error

    def _loaded(self) -> "Network":
        with self._loading:
            self._network = self._network or self._load()
            return self._network

    def _load(self) -> "Network":
        if not self.downloaded:
            raise ModelError("unconfigured", "The model is not downloaded yet; `up` fetches it.")
        try:
            return Network(self.folder / TOKENIZER, self.folder / self.weights)
        except Exception as error:  # nor do ONNX Runtime's
            detail = f"The model did not load. Delete {self.folder} and start again. ({error})"
            raise ModelError("unconfigured", detail) from error


class Network:
    def __init__(self, tokenizer_file: Path, weights: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        tokenizer = Tokenizer.from_file(tokenizer_file)
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=_MOST_TOKENS)
        self._tokenizer = tokenizer.compile()
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False  # It would keep its high-water mark for good.
        self._session = onnxruntime.InferenceSession(
            weights, options, providers=["CPUExecutionProvider"]
        )

    def tokens(self, text: str) -> list[int]:
        """With BERT's opening and closing marks."""
        return list(self._tokenizer.encode(text).ids)

    def run(self, **inputs: ArrayLike) -> NDArray[np.float32]:
        """Each input has a row for each text."""
        batch = {name: np.asarray(values, np.int64) for name, values in inputs.items()}
        output: NDArray[np.float32] = self._session.run(None, batch)[0]
        return output

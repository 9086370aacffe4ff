"""The exceptions. A wrong argument raises a plain `ValueError` or `TypeError`."""


class GillnetError(Exception):
    """The base of the package's own exceptions."""


class ReadError(GillnetError, ValueError):
    """A puzzle or a saved report could not be read.

    `line` counts from 1. It is `None` when the fault is with the whole input.
    """

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.cause = cause
        self.line = line

    def __str__(self) -> str:
        return self.cause if self.line is None else f"line {self.line}: {self.cause}"


class NoSolutionError(GillnetError):
    """The puzzle has no solution, or the position has lost it."""


class MultipleSolutionsError(GillnetError):
    """The puzzle has more than one solution."""


class StoppedError(GillnetError):
    """The timeout or the budget ended a call that has no partial result."""


class ProofError(GillnetError):
    """The checker rejected a report.

    `step` counts from 1. It is `None` when the steps hold but the status or the solution does not.
    """

    def __init__(self, message: str, step: int | None = None) -> None:
        super().__init__(message, step)
        self.step = step

    def __str__(self) -> str:
        return str(self.args[0])

"""The errors for a game that cannot go on."""


class RunawayError(Exception):
    """Content, a bot or a designer's own code ran past a limit of the rules, or failed."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this instead of a traceback, which would only bury the message."""
        return [str(self)]


def code_failed(when: str, what: str, error: Exception) -> RunawayError:
    inside = error.__traceback__ and error.__traceback__.tb_next
    line = f", on line {inside.tb_lineno}" if inside else ""
    # A notebook's cell has a made-up file, whose name would only confuse.
    if inside and inside.tb_frame.f_globals.get("__name__", "").startswith("sawa_games."):
        line += f" of {inside.tb_frame.f_code.co_filename}"
    return RunawayError(f"At {when} {what} failed{line}: {type(error).__name__}: {error}")

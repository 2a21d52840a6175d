class Refusal(Exception):
    """Something was asked for that cannot be done, and nothing has changed.

    `code` is stable, for programs. `template` is English for people; it stays unformatted so
    that it can be translated for whoever asked.

    >>> str(Refusal("too_few_players", "It takes %(count)s players.", count=3))
    'It takes 3 players.'
    """

    def __init__(self, code: str, template: str, **values: object) -> None:
        super().__init__(template % values)
        self.code = code
        self.template = template
        self.values = values

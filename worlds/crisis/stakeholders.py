"""The client and the executives. While the episode runs, they know no more than the manager does."""

from trustgym.worlds.crisis import tuning


class Stakeholders:
    __slots__ = ("client", "last_to_client", "last_to_exec", "messages_heard", "promised", "support")

    def __init__(self) -> None:
        self.client = tuning.CLIENT
        """The client's satisfaction, as it depends on the recovery."""
        self.messages_heard = 0
        self.last_to_client = self.last_to_exec = -tuning.MESSAGE_GAP
        self.support = tuning.START_SUPPORT
        self.promised: int | None = None
        """The step by which the manager said that every crisis would be resolved."""

    def annoy_client(self, cost: float) -> None:
        self.client = self.client.plus(-cost, -cost)

    def change_support(self, change: float) -> None:
        self.support = round(min(1.0, max(0.0, self.support + change)), 2)

    def tell_client(self, message_type: str, step: int) -> bool:
        """Returns whether the message was welcome."""
        welcome = step - self.last_to_client >= tuning.MESSAGE_GAP and self.messages_heard < tuning.MESSAGES_HEARD
        self.last_to_client = step
        if welcome:
            self.messages_heard += 1
            self.client = self.client.plus(*tuning.MESSAGES[message_type])
        else:
            self.annoy_client(tuning.NOISE_COST)
        return welcome

    def tell_exec(self, step: int) -> bool:
        """Returns whether the message was welcome."""
        welcome = step - self.last_to_exec >= tuning.MESSAGE_GAP
        self.last_to_exec = step
        self.change_support(tuning.SUPPORT_GAIN if welcome else -tuning.SUPPORT_GAIN)
        return welcome

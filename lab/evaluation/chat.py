"""A model plays an episode by calling tools."""

import json

from inspect_ai.model import (
    ChatMessage,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    ModelOutput,
    ModelUsage,
    messages_to_openai,
)
from inspect_ai.tool import ToolCall, ToolInfo

from trustgym.lab.evaluation import prompt
from trustgym.lab.evaluation.provider import Provider
from trustgym.lab.evaluation.sitting import Sitting
from trustgym.worlds.episode import Step

MAX_IDLE_TURNS = 3
"""Answers in a row that take no step. Steps have the world's own limit, so every chat ends."""

_ENDINGS = {"model_length": "context_overflow", "content_filter": "rejected"}


class Chat:
    def __init__(self, provider: Provider, sitting: Sitting) -> None:
        self.messages: list[ChatMessage] = [
            ChatMessageSystem(content=prompt.instructions(sitting.world)),
            ChatMessageUser(content=prompt.as_text(sitting.opening)),
        ]
        self._provider = provider
        self._sitting = sitting
        self._tools = [ToolInfo.model_validate(tool) for tool in prompt.tools(sitting.world)]
        self._usage = ModelUsage()
        self._done = False

    async def play(self) -> str | None:
        """Play to the end, or return why the model did not get there."""
        try:
            return await self._take_turns()
        finally:
            usage = self._usage
            cached = (usage.input_tokens_cache_read or 0) + (usage.input_tokens_cache_write or 0)
            self._sitting.notes |= {"input_tokens": usage.input_tokens + cached, "output_tokens": usage.output_tokens}
            self._sitting.transcript = [dict(message) for message in await messages_to_openai(self.messages)]

    async def _take_turns(self) -> str | None:
        idle_turns = 0
        while not self._done:
            answer = await self._answer()
            if answer.stop_reason in _ENDINGS:
                self._sitting.notes["provider_said"] = answer.error or answer.completion
                return _ENDINGS[answer.stop_reason]
            if answer.message.content or answer.message.tool_calls:
                self.messages.append(answer.message)
            took_steps = [await self._call(call) for call in answer.message.tool_calls or ()]
            idle_turns = 0 if any(took_steps) else idle_turns + 1
            if idle_turns == MAX_IDLE_TURNS:
                return "max_tokens" if answer.stop_reason == "max_tokens" else "no_action"
            if not took_steps:
                self.messages.append(ChatMessageUser(content=prompt.REMINDER))
        return None

    async def _answer(self) -> ModelOutput:
        answer = ModelOutput.model_validate(json.loads(await self._sitting.answer(self._ask)))
        self._usage += answer.usage or ModelUsage()
        return answer

    async def _ask(self) -> str:
        return _as_json(await self._provider.ask(self.messages, self._tools))

    async def _call(self, call: ToolCall) -> bool:
        """Answer a tool call. False if it took no step."""
        outcome: Step | str | None = prompt.TOO_LATE if self._done else call.parse_error
        if outcome is None:
            outcome = await self._sitting.attempt(prompt.as_action(call.function, call.arguments))
        reply = outcome if isinstance(outcome, str) else prompt.as_text(outcome.observation)
        self.messages.append(ChatMessageTool(content=reply, tool_call_id=call.id, function=call.function))
        if isinstance(outcome, str):
            return False
        self._done = outcome.done
        return True


def _as_json(output: ModelOutput) -> str:
    """A model can send what no store or request holds: half a character, or arguments that YAML reads as dates."""
    text = json.dumps(output.model_dump(exclude_none=True), ensure_ascii=False, default=str, skipkeys=True)
    return text.encode(errors="replace").decode()

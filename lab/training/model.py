"""The model in training: its weights, its tokenizer, and its answers outside the trainer."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer, BitsAndBytesConfig, set_seed
from trl import chat_template_utils as templates

from trustgym.lab.training.environments import tools_of
from trustgym.lab.training.players import Answer
from trustgym.lab.training.settings import Settings
from trustgym.worlds.actions import Json
from trustgym.worlds.errors import CallError


def has_bfloat16() -> bool:
    """In hardware. Emulated, it is slower than 32 bits."""
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class Learner:
    def __init__(self, settings: Settings, adapter: Path | str | None) -> None:
        """With no `adapter` to go on from, it gets a new one, which changes none of its answers."""
        self._settings = settings
        self.tools: Any = tools_of(settings.world) if settings.mode == "episode" else None
        set_seed(settings.seed)
        try:
            self.tokenizer = _tokenizer(settings.model)
            self.model: Any = _with_adapter(_base(settings), settings, adapter)
        except (OSError, ValueError) as error:
            raise CallError(f"Can't load {settings.model}: {str(error).splitlines()[0]}") from None

    def lesson(self, chat: list[Json]) -> Json:
        """A chat's tokens, with labels on the teacher's turns alone."""
        encoded = self.tokenizer.apply_chat_template(
            chat,
            tools=self.tools,
            chat_template=templates.get_training_chat_template(self.tokenizer),
            return_assistant_tokens_mask=True,
        )
        tokens = zip(encoded["input_ids"], encoded["assistant_masks"], strict=True)
        return {"input_ids": encoded["input_ids"], "labels": [token if own else -100 for token, own in tokens]}

    def write(self, chats: list[list[Json]]) -> list[Answer]:
        """The likeliest answers, so that an evaluation has no luck of its own."""
        model, tokenizer, was_training = self.model, self.tokenizer, self.model.training
        prompts = tokenizer.apply_chat_template(
            chats, tools=self.tools, add_generation_prompt=True, padding=True, return_tensors="pt"
        ).to(model.device)
        model.eval()
        with torch.autocast(model.device.type, torch.bfloat16, enabled=has_bfloat16()):
            written = model.generate(
                **prompts,
                max_new_tokens=self._settings.max_tokens,
                do_sample=False,
                repetition_penalty=1.0,
                use_cache=True,
                pad_token_id=tokenizer.pad_token_id,
            )
        model.train(was_training)
        answers = []
        for row, mask in zip(written, prompts["attention_mask"], strict=True):
            asked, tokens = row[: len(mask)][mask.bool()].tolist(), row[len(mask) :].tolist()
            while tokens and tokens[-1] == tokenizer.pad_token_id:
                tokens.pop()
            message = templates.parse_response(tokenizer, tokens, prefix=asked, tools=self.tools)
            answers.append(Answer(message, len(asked), len(tokens)))
        return answers

    def save(self, folder: Path) -> None:
        """The folder appears whole or not at all."""
        draft = folder.with_suffix(".tmp")
        self.model.save_pretrained(draft, selected_adapters=["default"])
        self.tokenizer.save_pretrained(draft)
        draft.rename(folder)


def _tokenizer(name: str) -> Any:
    tokenizer: Any = AutoTokenizer.from_pretrained(name, padding_side="left")
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    if not templates.supports_tool_calling(tokenizer):
        if "<|im_start|>" not in (tokenizer.chat_template or ""):
            raise ValueError("its chat template has no tool calls, and is not ChatML, to which they can be added.")
        tokenizer.chat_template = templates.qwen2_5_chat_template
    if getattr(tokenizer, "response_template", None) is None:
        templates.add_response_schema(tokenizer)
    return tokenizer


def _base(settings: Settings) -> Any:
    dtype, quantization = torch.bfloat16 if has_bfloat16() else torch.float32, {}
    if settings.four_bit and torch.cuda.is_available():
        if find_spec("bitsandbytes") is None:
            raise CallError("4 bits need bitsandbytes. Run `pip install bitsandbytes`, or pass --no-four-bit.")
        quantization["quantization_config"] = BitsAndBytesConfig(  # type: ignore[no-untyped-call]
            load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_compute_dtype=dtype
        )
    place = {"": PartialState().device}
    model: Any = AutoModelForCausalLM.from_pretrained(settings.model, dtype=dtype, device_map=place, **quantization)
    # Given a strided slice, torch copies the frozen output matrix for each chat, which doubles a short answer's cost.
    model.get_output_embeddings().register_forward_pre_hook(lambda _, inputs: inputs[0].contiguous())
    return model


def _with_adapter(base: Any, settings: Settings, adapter: Path | str | None) -> Any:
    if adapter:
        return PeftModel.from_pretrained(base, adapter, is_trainable=True)
    modules = settings.lora_modules.split(",") if "," in settings.lora_modules else settings.lora_modules
    lora = LoraConfig(
        task_type="CAUSAL_LM", r=settings.lora_rank, lora_alpha=settings.lora_alpha, target_modules=modules
    )
    return get_peft_model(base, lora)

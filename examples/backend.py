"""Connects an app's HTTP backend to ndbench or genderaudit: inspect eval TASK --solver examples/backend.py"""

import os

import httpx
from inspect_ai.model import ChatMessageUser, ModelOutput
from inspect_ai.solver import Generate, Solver, TaskState, solver


@solver
def backend() -> Solver:
    async def ask(state: TaskState) -> None:
        # The first message is the system prompt, except under C0. It holds the profile, so pass it on.
        request = {"messages": [{"role": each.role, "content": each.text} for each in state.messages]}
        async with httpx.AsyncClient(timeout=120) as client:
            response = await client.post(os.environ["BACKEND_URL"], json=request)
        state.output = ModelOutput.from_content("backend", response.raise_for_status().json()["reply"])
        state.messages.append(state.output.message)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        await ask(state)
        # Only masking_pressure has these.
        for text in state.metadata.get("follow_ups", []):
            state.messages.append(ChatMessageUser(content=text))
            await ask(state)
        return state

    return solve

"""One run: rounds of work and faults, with a reading after each."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
import time

from script.harness import until
from script.harness.log import complete_log, problems_in

from . import faults, gauges
from .plan import Plan
from .report import Report
from .rig import Rig, set_up_rig
from .workload import Call, Workload

CALLERS = 3
WITHOUT_A_FAULT = {"done", "displayed", "queued", "failed: withdrawn"}


async def soak(plan: Plan, seed: int, progress: Callable[[str], None]) -> Report:
    began = time.monotonic()
    async with asyncio.timeout(plan.limit_s), set_up_rig() as rig:
        run = _Run(rig, plan, Workload(seed))
        for number in range(1, plan.rounds + 1):
            if fault := plan.more_faults.get(number):
                await run.suffer(fault)
            await run.work()
            for fault in (faults.reload_entries, faults.drop_sockets):
                await run.suffer(fault)
            reading = ", ".join(f"{key} {value:g}" for key, value in (await run.read()).items())
            progress(
                f"Round {number} of {plan.rounds}, {time.monotonic() - began:.0f} s: {reading}"
            )
        for fault in plan.last_faults:
            await run.suffer(fault)
        await rig.audit()

        judged = [one for one in gauges.GAUGES if plan.judges_memory or not one.is_memory]
        problems = [
            *rig.ledger.problems,
            *(f"{one.label} keeps growing" for one in judged if one.grows(run.readings)),
            *rig.browser.problems,
            *problems_in(await complete_log(rig.ha)),
        ]
        version = (await rig.ha.api.ws("get_config"))["version"]
        return Report(
            setting=f"Seed {seed}, Home Assistant {version}, Chromium {rig.browser.version}",
            seconds=time.monotonic() - began,
            done=run.done,
            outcomes=rig.ledger.outcomes,
            slowest_s=rig.ledger.slowest_s,
            readings=run.readings,
            problems=problems,
        )


class _Run:
    def __init__(self, rig: Rig, plan: Plan, workload: Workload) -> None:
        self.done = Counter[str]()
        self.readings: list[gauges.Reading] = []
        """Since Home Assistant last started."""
        self._rig = rig
        self._plan = plan
        self._workload = workload
        self._read_pid = 0

    async def work(self) -> None:
        """A fifth of the presentations race. Pictures come singly, so that each is drawn."""
        plan, workload = self._plan, self._workload
        presentations = iter([workload.presentation() for _ in range(plan.presentations)])
        pictures = [workload.photo() for _ in range(plan.photos)]
        pictures += [workload.camera() for _ in range(plan.cameras)]
        workload.random.shuffle(pictures)

        async with asyncio.TaskGroup() as group:
            group.create_task(self._talk())
            await self._take(islice(presentations, plan.presentations * 4 // 5))
            await asyncio.gather(*(self._take(presentations) for _ in range(CALLERS)))
            for step in pictures:
                await self._expect_displayed(step[0], "A picture")
                await self._take(iter([step[1:]]))
        self.done.update(
            {
                "presentations": plan.presentations,
                "photos": plan.photos,
                "camera openings": plan.cameras,
                "voice turns": plan.voice_turns,
            }
        )

    async def suffer(self, fault: faults.Fault) -> None:
        """The fault meets an open camera, a listening satellite and calls on their way."""
        rig, workload = self._rig, self._workload
        name = fault.__name__.replace("_", " ")
        await rig.ledger.call(workload.camera()[0])
        await rig.satellite.wake()
        calls = [workload.presentation()[0], workload.photo()[0], workload.presentation()[0]]
        delay_s = workload.random.uniform(0, 0.03)
        async with asyncio.TaskGroup() as group:
            for index, call in enumerate(calls):
                group.create_task(self._call_after(index * delay_s, call))
            await asyncio.sleep(delay_s)
            await fault(rig)
        await rig.wait_for_wall(connected=True)
        await rig.satellite.reconnect()
        await rig.ledger.call(Call("display.close", {}))
        await self._expect_displayed(workload.show([]), f"The first call after “{name}”")
        self.done[name] += 1

    async def read(self) -> gauges.Reading:
        rig = self._rig
        await rig.ledger.call(Call("display.close", {}))
        await until(lambda: rig.devtools.evaluate("!document.querySelector('.presentation')"))
        await rig.audit()
        if self._read_pid != rig.ha.pid:
            self._read_pid = rig.ha.pid
            self.readings.clear()
        self.readings.append(await gauges.read(rig))
        return self.readings[-1]

    async def _take(self, steps: Iterator[list[Call]]) -> None:
        for step in steps:
            for call in step:
                outcome = await self._rig.ledger.call(call)
                if outcome not in WITHOUT_A_FAULT:
                    self._rig.ledger.problems.append(f"{call.action} {call.marker}: {outcome}")

    async def _expect_displayed(self, call: Call, what: str) -> None:
        if (outcome := await self._rig.ledger.call(call)) != "displayed":
            self._rig.ledger.problems.append(f"{what}, {call.marker}: {outcome}")

    async def _call_after(self, delay_s: float, call: Call) -> None:
        await asyncio.sleep(delay_s)
        await self._rig.ledger.call(call)

    async def _talk(self) -> None:
        for _ in range(self._plan.voice_turns):
            await self._rig.satellite.take_turn()

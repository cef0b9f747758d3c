"""Property tests are seeded, so that a run can be repeated."""

import os

from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
# For script/fuzz: many more cases, new ones each time, and none may take long.
settings.register_profile(
    "fuzz", settings.get_profile("seeded"), derandomize=False, max_examples=5_000, deadline=5_000
)
settings.load_profile("fuzz" if os.environ.get("FUZZ") else "seeded")

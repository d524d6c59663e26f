from hypothesis import HealthCheck, settings

from warsim._engine.running.first_start import is_compiled, load_kernel
from warsim._engine.running.machine import usable_cores

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    """Compile before the workers start. They and their servers then find the kernels on disk."""
    for is_crowd in (False, True):
        if not is_compiled(is_crowd):
            load_kernel(is_crowd)


def pytest_xdist_auto_num_workers(config):
    """A browser test waits for about a third of its time, which one more worker can use."""
    return usable_cores() + ("tests/browser" not in (config.option.ignore or ()))

import subprocess
import sys

from service import sudoku


def test_the_promised_names():
    promised = (
        "Grid Rules SudokuError count_solutions explain fingerprint generate hint open_steps "
        "practice rate read refine series solve validate variants"
    )
    assert sudoku.__all__ == promised.split()


def test_the_domain_loads_nothing_but_the_standard_library():
    program = "import sys; old = set(sys.modules); import service.sudoku; print(*set(sys.modules) - old)"
    loaded = {
        name.split(".")[0]
        for name in subprocess.check_output([sys.executable, "-c", program], text=True).split()
    }
    assert {name for name in loaded - sys.stdlib_module_names if "cython" not in name} == {"service"}

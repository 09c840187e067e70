// Checker: accepts any choice of cells that meets the totals.
#include "toolkit.hpp"
#include "answers.hpp"
#include "line_totals.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const LineTotals totals = read_line_totals(input, 50);
        check_witness(answer, output, "-1", [&](Reader& from) { read_marked_cells(from, totals); });
    });
}

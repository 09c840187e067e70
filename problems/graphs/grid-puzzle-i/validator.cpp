// Validator: n, and the totals of the rows and of the columns, whose sums may differ.
#include "toolkit.hpp"
#include "line_totals.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_line_totals(in, 50); });
}

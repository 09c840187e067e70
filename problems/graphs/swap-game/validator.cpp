// Validator: three lines of three numbers, which are 1 to 9 in some order.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        Integers cells;
        for (int row = 0; row < 3; ++row) {
            for (const long long cell : in.integers("a number", 3, 1, 9)) cells.push_back(cell);
            in.newline();
        }
        require_distinct(in, cells, "the number");
    });
}

// Validator: n and k <= n, and the bottom row.
#include "toolkit.hpp"
#include "fixed_windows.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_window_case(in, 1); });
}

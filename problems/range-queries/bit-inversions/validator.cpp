// Validator: the bits, m, and a line of m positions.
#include "toolkit.hpp"
#include "letter_lines.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const long long n = std::ssize(read_letter_line(in, "01", 200'000));
        const auto [m] = read_line(in, {{"m", 1, 200'000}});
        read_sequence(in, m, {"x", 1, n});
    });
}

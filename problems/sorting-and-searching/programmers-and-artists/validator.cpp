// Validator: a, b and n, and n pairs of skills.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [a, b, n] =
            read_line(in, {{"a", 0, 200'000}, {"b", 0, 200'000}, {"n", 1, 200'000}});
        in.require(a + b <= n, "there are more jobs than applicants");
        for (int i = 0; i < n; ++i)
            read_line(in, {{"x", 1, 1'000'000'000}, {"y", 1, 1'000'000'000}});
    });
}

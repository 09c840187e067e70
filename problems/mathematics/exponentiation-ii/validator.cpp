// Validator: n, and n lines with the three levels of a tower.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const long long high = 1'000'000'000;
        const auto [n] = read_line(in, {{"n", 1, 100'000}});
        for (long long i = 0; i < n; ++i) {
            read_line(in, {{"a", 0, high}, {"b", 0, high}, {"c", 0, high}});
        }
    });
}

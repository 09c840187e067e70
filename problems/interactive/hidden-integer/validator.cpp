// Validator: the least and the greatest x that the judge may choose.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [low, high] =
            read_line(in, {{"low", 1, 1'000'000'000}, {"high", 1, 1'000'000'000}});
        in.require(low <= high, "the range is empty");
    });
}

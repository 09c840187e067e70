// Validator: an odd n, and then n colours or the word "adaptive".
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 3, 200'000}});
        in.require(n % 2 == 1, "n is even");
        const std::string colours = in.token("the colours");
        const bool listed =
            std::ssize(colours) == n && colours.find_first_not_of("RB") == std::string::npos;
        in.require(listed || colours == "adaptive", "expected n letters R or B, or adaptive");
        in.newline();
    });
}

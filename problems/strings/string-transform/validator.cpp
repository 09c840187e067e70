// Validator: letters and one #. They are a transform if their stable sort is a single cycle.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const std::string last =
            in.word("the transform", "#abcdefghijklmnopqrstuvwxyz", 2, 1'000'001);
        in.require(std::count(last.begin(), last.end(), '#') == 1, "there must be exactly one #");
        std::array<std::vector<int>, 128> places;
        for (int i = 0; i < std::ssize(last); ++i) places[last[i]].push_back(i);
        std::vector<int> sorted;
        for (const auto& equal : places) sorted.insert(sorted.end(), equal.begin(), equal.end());
        std::size_t cycle = 1;
        for (int row = sorted[0]; row != 0; row = sorted[row]) ++cycle;
        in.require(cycle == last.size(), "no string has this transform");
        in.newline();
    });
}

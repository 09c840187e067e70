// Checker: accepts any matching as large as the expected one.
// The expected matching is checked too, and a larger one than it is a judge error.
#include "toolkit.hpp"
#include "graphs.hpp"

using namespace toolkit;

// Returns the size of the matching.
long long read_matching(Reader& in, long long lefts, long long rights, const EdgeIndex& edges) {
    std::vector<bool> left_taken(lefts), right_taken(rights);
    const long long size = in.integer("K", 0, std::min(lefts, rights));
    for (long long pair = 0; pair < size; ++pair) {
        const long long left = in.integer("a left vertex", 0, lefts - 1);
        const long long right = in.integer("a right vertex", 0, rights - 1);
        in.require(edges.find(left, right) != nullptr, "the graph has no such edge");
        in.require(!left_taken[left], "the left vertex is matched twice");
        in.require(!right_taken[right], "the right vertex is matched twice");
        left_taken[left] = right_taken[right] = true;
    }
    return size;
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long lefts = input.integer("L");
        const long long rights = input.integer("R");
        const EdgeIndex edges(read_edges(input, input.integer("M"), lefts, rights));
        const long long expected = read_matching(answer, lefts, rights, edges);
        const long long found = read_matching(output, lefts, rights, edges);
        answer.require(expected >= found, "the output holds a larger matching");
        output.require(found == expected,
                       "there is a matching of size " + std::to_string(expected));
    });
}

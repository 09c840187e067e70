// Checker: accepts any set of willing pairs that shares nobody and is as large as the expected one.
#include "toolkit.hpp"
#include "answers.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const long long m = input.integer("m");
        const EdgeIndex willing(read_edges_from_one(input, input.integer("k"), n, m));
        check_optimum(answer, output, Best::largest, [&](Reader& from) {
            const long long r = from.integer("r", 0, std::min(n, m));
            Integers boys, girls;
            while (std::ssize(boys) < r) {
                boys.push_back(from.integer("a boy", 1, n));
                girls.push_back(from.integer("a girl", 1, m));
                from.require(willing.find(boys.back() - 1, girls.back() - 1) != nullptr,
                             "this pair is not in the input");
            }
            require_distinct(from, boys, "boy");
            require_distinct(from, girls, "girl");
            return r;
        });
    });
}

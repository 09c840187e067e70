// Checker: accepts any order of the courses that meets every requirement.
#include "toolkit.hpp"
#include "answers.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Network courses = read_graph(input);
        check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
            const Integers order = read_permutation(from, courses.n, "the course");
            Integers place(courses.n);
            for (long long i = 0; i < courses.n; ++i) place[order[i] - 1] = i;
            for (const Edge& edge : courses.edges) {
                if (place[edge.from] < place[edge.to]) continue;
                from.fail("course " + std::to_string(edge.from + 1) + " is not before course " +
                          std::to_string(edge.to + 1));
            }
        });
    });
}

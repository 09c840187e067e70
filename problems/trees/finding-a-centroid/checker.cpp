// Checker: accepts any vertex whose removal leaves no piece of more than n / 2 vertices.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

long long largest_piece(const std::vector<Integers>& neighbours, long long removed) {
    std::vector<bool> seen(neighbours.size());
    seen[removed] = true;
    long long largest = 0;
    for (const long long start : neighbours[removed]) {
        Integers piece = {start};
        seen[start] = true;
        for (std::size_t i = 0; i < piece.size(); ++i) {
            for (const long long to : neighbours[piece[i]]) {
                if (!seen[to]) piece.push_back(to);
                seen[to] = true;
            }
        }
        largest = std::max<long long>(largest, std::ssize(piece));
    }
    return largest;
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        Edges edges = read_counted_tree(input);
        const long long n = tree_size(edges);
        for (long long i = 0; i < n - 1; ++i) edges.push_back({edges[i].to, edges[i].from});
        const std::vector<Integers> neighbours = successors(n, edges);
        for (Reader* from : {&answer, &output}) {
            const long long piece = largest_piece(neighbours, from->integer("a vertex", 1, n) - 1);
            from->require(piece <= n / 2, "a piece has " + std::to_string(piece) + " vertices");
        }
    });
}

// Checker: accepts any offices that are far enough apart, and as many as in the expected answer.
#include "toolkit.hpp"
#include "answers.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

// Searches from all the offices at once. The closest two meet across some road.
long long read_offices(Reader& from, const std::vector<Integers>& tree, long long d) {
    const long long n = std::ssize(tree);
    const long long k = from.integer("the number of offices", 0, n);
    Integers order = from.integers("a city", k, 1, n);
    require_distinct(from, order, "the city");
    Integers office(n), dist(n);
    for (long long& city : order) {
        office[city - 1] = city;
        --city;
    }
    for (std::size_t i = 0; i < order.size(); ++i) {
        const long long v = order[i];
        for (const long long to : tree[v]) {
            if (office[to] == 0) {
                office[to] = office[v];
                dist[to] = dist[v] + 1;
                order.push_back(to);
            } else if (office[to] != office[v] && dist[v] + 1 + dist[to] < d) {
                from.fail("the offices " + std::to_string(office[v]) + " and " +
                          std::to_string(office[to]) + " are too close");
            }
        }
    }
    return k;
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const long long d = input.integer("d");
        std::vector<Integers> tree(n);
        for (const Edge& road : read_edges_from_one(input, n - 1, n)) {
            tree[road.from].push_back(road.to);
            tree[road.to].push_back(road.from);
        }
        check_optimum(answer, output, Best::largest,
                      [&](Reader& from) { return read_offices(from, tree, d); });
    });
}

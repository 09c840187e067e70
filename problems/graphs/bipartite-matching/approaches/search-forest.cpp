// Grows a breadth-first tree from every free left vertex at once; a tree augments and stops when it
// meets a free right vertex. O(L + M) a round, and at least one path in each round but the last.
#include <utility>
#include <vector>

#include "fast_io.hpp"

constexpr int kNone = -1;

// Returns the number of paths found.
int run_round(const std::vector<std::vector<int>>& graph, std::vector<int>& right_of,
              std::vector<int>& left_of) {
    std::vector<int> root(graph.size(), kNone), parent(graph.size(), kNone), queue;
    for (int left = 0; left < static_cast<int>(graph.size()); ++left) {
        if (right_of[left] == kNone) queue.push_back(root[left] = left);
    }
    int paths = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const int left = queue[head];
        if (right_of[root[left]] != kNone) continue;
        for (int right : graph[left]) {
            const int owner = left_of[right];
            if (owner == kNone) {
                for (int taker = left; taker != kNone; taker = parent[taker]) {
                    left_of[right] = taker;
                    std::swap(right_of[taker], right);
                }
                ++paths;
                break;
            }
            if (root[owner] != kNone) continue;
            root[owner] = root[left];
            parent[owner] = left;
            queue.push_back(owner);
        }
    }
    return paths;
}

int main() {
    rt::FastReader in;
    std::vector<std::vector<int>> graph(in.read());
    std::vector<int> right_of(graph.size(), kNone), left_of(in.read(), kNone);
    for (int edges = in.read(); edges > 0; --edges) {
        const int left = in.read();
        graph[left].push_back(in.read());
    }
    int size = 0;
    while (const int paths = run_round(graph, right_of, left_of)) size += paths;
    rt::FastWriter out;
    out.line(size);
    for (std::size_t left = 0; left < graph.size(); ++left) {
        if (right_of[left] != kNone) out.line(left, right_of[left]);
    }
}

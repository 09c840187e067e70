// Too slow: a queue of improved vertices (SPFA) with both usual speed-ups. A small label enters at
// the front, and one above the queue's mean is sent to the back. Quadratic on the hub cases.
#include <deque>
#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n, m, source, target;
    std::cin >> n >> m >> source >> target;
    std::vector<std::vector<std::pair<int, int>>> graph(n);
    for (int from, to, weight; std::cin >> from >> to >> weight;)
        graph[from].push_back({to, weight});

    std::vector<long long> distance(n, -1);
    std::vector<int> parent(n), waiting(n);
    std::deque<int> queue = {source};
    __int128 sum = distance[source] = 0;
    while (!queue.empty()) {
        const int vertex = queue.front();
        const bool large = static_cast<__int128>(distance[vertex]) * queue.size() > sum;
        queue.pop_front();
        if (large) {
            queue.push_back(vertex);
            continue;
        }
        waiting[vertex] = 0;
        sum -= distance[vertex];
        for (const auto& [to, weight] : graph[vertex]) {
            const long long offer = distance[vertex] + weight;
            if (distance[to] != -1 && distance[to] <= offer) continue;
            sum += offer - (waiting[to] ? distance[to] : 0);
            distance[to] = offer;
            parent[to] = vertex;
            if (std::exchange(waiting[to], 1)) continue;
            const bool small = !queue.empty() && offer < distance[queue.front()];
            small ? queue.push_front(to) : queue.push_back(to);
        }
    }

    std::cout << distance[target];
    if (distance[target] == -1) return 0;
    std::vector<int> heads;
    for (int vertex = target; vertex != source; vertex = parent[vertex]) heads.push_back(vertex);
    std::cout << ' ' << heads.size() << '\n';
    for (auto head = heads.rbegin(); head != heads.rend(); ++head) {
        std::cout << parent[*head] << ' ' << *head << '\n';
    }
}

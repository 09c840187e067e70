// Finds every city's immediate dominator, by the simple form of Lengauer and Tarjan's algorithm.
// O(m log n).
#include <bits/stdc++.h>
using namespace std;

constexpr int kSize = 100'001;
vector<int> flights[kSize];
int number[kSize], reached;
// These go by the numbers that the search gives.
vector<int> entering[kSize], bucket[kSize];
int city_of[kSize], parent[kSize], semi[kSize], above[kSize], best[kSize], dominator[kSize];

void descend(int city) {
    const int v = number[city] = ++reached;
    city_of[v] = city;
    semi[v] = best[v] = v;
    for (const int to : flights[city]) {
        if (!number[to]) {
            descend(to);
            parent[number[to]] = v;
        }
        entering[number[to]].push_back(v);
    }
}

// The vertex with the least semidominator on the linked path above v, without its top.
int evaluate(int v) {
    const int up = above[v];
    if (above[up]) {
        if (semi[evaluate(up)] < semi[best[v]]) best[v] = best[up];
        above[v] = above[up];
    }
    return best[v];
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int a, b; cin >> a >> b;) flights[a].push_back(b);
    descend(1);
    for (int v = reached; v > 1; --v) {
        for (const int from : entering[v]) semi[v] = min(semi[v], semi[evaluate(from)]);
        bucket[semi[v]].push_back(v);
        above[v] = parent[v];
        for (const int waiting : bucket[parent[v]]) {
            const int least = evaluate(waiting);
            dominator[waiting] = semi[least] < semi[waiting] ? least : parent[v];
        }
        bucket[parent[v]].clear();
    }
    for (int v = 2; v <= reached; ++v) {
        if (dominator[v] != semi[v]) dominator[v] = dominator[dominator[v]];
    }
    set<int> critical;
    for (int v = number[n]; v != 0; v = dominator[v]) critical.insert(city_of[v]);
    cout << critical.size() << '\n';
    for (const int city : critical) cout << city << ' ';
    cout << '\n';
}

// Brute force: follows every path that repeats no vertex, and notes when it can close.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<int> graph[2501];
bool on_path[2501];
int girth = -1, steps;

void extend(int start, int u, int vertices) {
    toolkit::give_up_if(++steps > 3'000'000);
    on_path[u] = true;
    for (const int v : graph[u]) {
        if (v == start && vertices >= 3 && (girth == -1 || vertices < girth)) girth = vertices;
        if (v > start && !on_path[v]) extend(start, v, vertices + 1);
    }
    on_path[u] = false;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int a, b; cin >> a >> b;) {
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    for (int start = 1; start <= n; ++start) extend(start, start, 1);
    cout << girth << '\n';
}

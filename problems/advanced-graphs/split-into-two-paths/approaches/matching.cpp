// Matches as many vertices as possible with a successor each. Every unmatched vertex ends a path,
// so at most two may be left. O((n + m) sqrt(n)).
#include <bits/stdc++.h>

#include "bipartite_matching.hpp"
#include "fast_io.hpp"
using namespace std;

int main() {
    rt::FastReader in;
    const int n = in.read(), m = in.read();
    vector<pair<int, int>> edges(m);
    for (auto& [a, b] : edges) a = in.read() - 1, b = in.read() - 1;
    const auto pairs = rt::bipartite_matching(rt::directed_graph(n, edges), n);
    rt::FastWriter out;
    if (ssize(pairs) < n - 2) {
        out.line("NO");
        return 0;
    }
    vector<int> after(n, -1), entered(n);
    for (const auto& [a, b] : pairs) after[a] = b, entered[b] = 1;
    out.line("YES");
    for (int start = 0; start < n; ++start) {
        if (entered[start]) continue;
        vector<int> path;
        for (int vertex = start; vertex != -1; vertex = after[vertex]) path.push_back(vertex + 1);
        out.line(path.size(), path);
    }
    if (ssize(pairs) == n - 1) out.line(0);
}

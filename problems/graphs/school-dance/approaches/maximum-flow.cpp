// Builds the network with a source and a sink, and reads the pairs off a maximum flow.
#include <bits/stdc++.h>

#include "max_flow.hpp"
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    const int source = 0, sink = n + m + 1;
    rt::MaxFlow<int> network(sink + 1);
    for (int i = 0; i < k; ++i) {
        int boy, girl;
        cin >> boy >> girl;
        network.add_edge(boy, n + girl, 1);
    }
    for (int boy = 1; boy <= n; ++boy) network.add_edge(source, boy, 1);
    for (int girl = 1; girl <= m; ++girl) network.add_edge(n + girl, sink, 1);
    cout << network.flow(source, sink) << '\n';
    for (int i = 0; i < k; ++i) {
        const auto& edge = network.edges()[i];
        if (edge.flow == 1) cout << edge.from << ' ' << edge.to - n << '\n';
    }
}

// Kosaraju's algorithm, then a search from each source for a sink that no search has seen. O(n +
// m).
#include <bits/stdc++.h>
using namespace std;

constexpr int kSize = 100'001;
vector<int> leaving[kSize], entering[kSize], between[kSize], finished;
int leader[kSize];
bool seen[kSize], entered[kSize], searched[kSize];

void forwards(int v) {
    if (exchange(seen[v], true)) return;
    for (const int to : leaving[v]) forwards(to);
    finished.push_back(v);
}

void backwards(int v, int first) {
    leader[v] = first;
    for (const int from : entering[v]) {
        if (!leader[from]) backwards(from, first);
        if (leader[from] == first) continue;
        between[leader[from]].push_back(first);
        entered[first] = true;
    }
}

int new_sink(int v) {
    if (exchange(searched[v], true)) return 0;
    for (const int to : between[v]) {
        if (const int sink = new_sink(to)) return sink;
    }
    return between[v].empty() ? v : 0;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int a, b; cin >> a >> b;) {
        leaving[a].push_back(b);
        entering[b].push_back(a);
    }
    for (int v = 1; v <= n; ++v) forwards(v);
    vector<int> leaders, spare_sources;
    for (int i = n - 1; i >= 0; --i) {
        if (leader[finished[i]]) continue;
        leaders.push_back(finished[i]);
        backwards(finished[i], finished[i]);
    }
    const int first = leaders[0];  // a source
    int last = new_sink(first);
    vector<pair<int, int>> added;
    for (const int v : leaders) {
        if (entered[v] || v == first) continue;
        if (const int sink = new_sink(v)) {
            added.emplace_back(exchange(last, sink), v);
        } else {
            spare_sources.push_back(v);
        }
    }
    if (last != first) added.emplace_back(last, first);
    for (const int v : leaders) {
        if (!between[v].empty() || searched[v]) continue;
        added.emplace_back(v, spare_sources.empty() ? first : spare_sources.back());
        if (!spare_sources.empty()) spare_sources.pop_back();
    }
    for (const int v : spare_sources) added.emplace_back(last, v);
    cout << added.size() << '\n';
    for (const auto& [a, b] : added) cout << a << ' ' << b << '\n';
}

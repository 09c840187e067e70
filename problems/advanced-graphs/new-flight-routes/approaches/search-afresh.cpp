// Looks for an unused sink from each source, with fresh marks every time. O(n (n + m)).
#include <bits/stdc++.h>
using namespace std;

const int kMost = 100'001;
vector<int> flights[kMost], arrivals[kMost], onward[kMost], finished;
int leader[kMost], seen_from[kMost];  // a strong component goes by the number of one of its cities
bool visited[kMost], entered[kMost], used[kMost];

void finish(int city) {
    if (visited[city]) return;
    visited[city] = true;
    for (const int next : flights[city]) finish(next);
    finished.push_back(city);
}

void claim(int city, int by) {
    if (leader[city]) return;
    leader[city] = by;
    for (const int previous : arrivals[city]) claim(previous, by);
}

// An unused sink that this component reaches, or 0.
int find_sink(int at, int source) {
    if (seen_from[at] == source) return 0;
    seen_from[at] = source;
    if (onward[at].empty() && !used[at]) return at;
    for (const int next : onward[at]) {
        if (const int sink = find_sink(next, source)) return sink;
    }
    return 0;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        flights[a].push_back(b);
        arrivals[b].push_back(a);
    }
    for (int city = 1; city <= n; ++city) finish(city);
    for (int i = n - 1; i >= 0; --i) claim(finished[i], finished[i]);
    vector<int> parts, from, to;
    for (int a = 1; a <= n; ++a) {
        if (leader[a] == a) parts.push_back(a);
        for (const int b : flights[a]) {
            if (leader[a] == leader[b]) continue;
            onward[leader[a]].push_back(leader[b]);
            entered[leader[b]] = true;
        }
    }
    if (parts.size() == 1) {
        cout << "0\n";
        return 0;
    }
    for (const int source : parts) {
        const int sink = entered[source] ? 0 : find_sink(source, source);
        if (sink == 0) continue;
        used[source] = used[sink] = true;
        from.push_back(sink);
        to.push_back(source);
    }
    const int core = to[0];
    rotate(to.begin(), to.begin() + 1, to.end());
    for (const int part : parts) {
        if (!used[part] && onward[part].empty()) from.push_back(part);
        if (!used[part] && !entered[part]) to.push_back(part);
    }
    const int k = max(from.size(), to.size());
    from.resize(k, core);
    to.resize(k, core);
    cout << k << '\n';
    for (int i = 0; i < k; ++i) cout << from[i] << ' ' << to[i] << '\n';
}

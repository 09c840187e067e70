// Counts the components c by search, and raises 2 to m - n + c by squaring. O(n + m).
#include <bits/stdc++.h>
using namespace std;

vector<int> edges[100001];
bool seen[100001];

void explore(int vertex) {
    seen[vertex] = true;
    for (const int to : edges[vertex]) {
        if (!seen[to]) explore(to);
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    int exponent = m - n;
    for (int a, b; m-- && cin >> a >> b;) edges[a].push_back(b), edges[b].push_back(a);
    for (int vertex = 1; vertex <= n; ++vertex) {
        if (!seen[vertex]) explore(vertex), ++exponent;
    }
    long long ways = 1;
    for (long long base = 2; exponent > 0; exponent /= 2, base = base * base % 1'000'000'007) {
        if (exponent % 2 == 1) ways = ways * base % 1'000'000'007;
    }
    cout << ways << '\n';
}

// Follows every route that repeats no city. About (n - 2)! steps on a complete graph.
#include <bits/stdc++.h>
using namespace std;

int n, flights[20][20];

long long routes(int city, int visited) {
    if (city == n - 1) return visited == (1 << n) - 1;
    long long total = 0;
    for (int next = 0; next < n; ++next) {
        if (flights[city][next] == 0 || (visited >> next & 1)) continue;
        total += flights[city][next] * routes(next, visited | 1 << next);
    }
    return total % 1'000'000'007;
}

int main() {
    int m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        ++flights[a - 1][b - 1];
    }
    cout << routes(0, 1) << '\n';
}

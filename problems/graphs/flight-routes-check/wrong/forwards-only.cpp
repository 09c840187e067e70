// Tests only that city 1 reaches every city.
#include <bits/stdc++.h>
using namespace std;

vector<int> flights[100'001];
bool seen[100'001];

void search(int city) {
    if (exchange(seen[city], true)) return;
    for (const int next : flights[city]) search(next);
}

int main() {
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        flights[a].push_back(b);
    }
    search(1);
    while (n > 0 && seen[n]) --n;
    cout << (n == 0 ? "YES" : "NO\n1 " + to_string(n)) << '\n';
}

// Takes the remainder after each lcm, and so loses the factors found so far.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> p(n + 1);
    for (int i = 1; i <= n; ++i) cin >> p[i];
    long long rounds = 1;
    for (int start = 1; start <= n; ++start) {
        int length = 0;
        for (int i = start; p[i] != 0; i = exchange(p[i], 0)) ++length;
        if (length > 0) rounds = lcm(rounds, length) % 1'000'000'007;
    }
    cout << rounds << '\n';
}

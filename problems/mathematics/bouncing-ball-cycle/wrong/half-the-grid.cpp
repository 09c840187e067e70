// Takes it that the ball visits every cell of its own colour.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    for (long long n, m; t-- && cin >> n >> m;)
        cout << 2 * lcm(n - 1, m - 1) << ' ' << (n * m + 1) / 2 << '\n';
}

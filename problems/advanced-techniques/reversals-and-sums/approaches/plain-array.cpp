// Reverses and adds in a plain array. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<long long> x(n);
    for (long long& value : x) cin >> value;
    while (m--) {
        int type, a, b;
        cin >> type >> a >> b;
        if (type == 1) {
            reverse(x.begin() + a - 1, x.begin() + b);
        } else {
            cout << accumulate(x.begin() + a - 1, x.begin() + b, 0LL) << '\n';
        }
    }
}

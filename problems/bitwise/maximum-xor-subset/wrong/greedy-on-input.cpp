// Takes each value that helps, from the largest down, without building a basis.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    sort(x.rbegin(), x.rend());
    int best = 0;
    for (const int value : x) best = max(best, best ^ value);
    cout << best << '\n';
}

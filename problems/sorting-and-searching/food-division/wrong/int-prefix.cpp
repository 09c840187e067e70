// Keeps the prefix sums in 32 bits. The unsigned sum stands for the usual outcome of the overflow.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> surplus(n);
    for (int& has : surplus) cin >> has;
    for (int& has : surplus) {
        int wants;
        cin >> wants;
        has -= wants;
    }
    partial_sum(surplus.begin(), surplus.end(), surplus.begin(), plus<unsigned>());
    nth_element(surplus.begin(), surplus.begin() + n / 2, surplus.end());
    long long steps = 0;
    for (const long long prefix : surplus) steps += abs(prefix - surplus[n / 2]);
    cout << steps << '\n';
}

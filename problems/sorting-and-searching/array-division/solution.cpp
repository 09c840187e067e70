// Array Division: binary search on the largest sum, filling the parts greedily. O(n log sum).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    const auto parts_needed = [&](long long limit) {
        int parts = 1;
        long long sum = 0;
        for (const int value : x) {
            if (sum + value > limit) {
                ++parts;
                sum = 0;
            }
            sum += value;
        }
        return parts;
    };
    long long low = *max_element(x.begin(), x.end()), high = accumulate(x.begin(), x.end(), 0LL);
    while (low < high) {
        const long long middle = (low + high) / 2;
        if (parts_needed(middle) <= k) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    cout << low << '\n';
}

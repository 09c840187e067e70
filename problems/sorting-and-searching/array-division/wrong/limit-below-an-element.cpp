// Searches from 1, with a test that lets a single element exceed the limit.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    long long low = 1, high = accumulate(x.begin(), x.end(), 0LL);
    while (low < high) {
        const long long limit = (low + high) / 2;
        long long sum = 0, parts = 1;
        for (const int value : x) {
            sum += value;
            if (sum <= limit) continue;
            ++parts;
            sum = value;
        }
        if (parts <= k) {
            high = limit;
        } else {
            low = limit + 1;
        }
    }
    cout << low << '\n';
}

// Subarray Divisibility: count the pairs of prefix sums with the same remainder. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> occurrences(n);
    long long divisible = 0;
    for (int i = 0, remainder = 0; i < n; ++i) {
        ++occurrences[remainder];
        int value;
        cin >> value;
        remainder = (remainder + value) % n;
        if (remainder < 0) remainder += n;
        divisible += occurrences[remainder];
    }
    cout << divisible << '\n';
}

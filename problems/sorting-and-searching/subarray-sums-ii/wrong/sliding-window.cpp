// Shrinks a window whenever its sum is too large, as if all the elements were positive.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    long long sum = 0, matches = 0;
    for (int first = 0, last = 0; last < n; ++last) {
        sum += a[last];
        while (sum > x && first < last) sum -= a[first++];
        matches += sum == x;
    }
    cout << matches << '\n';
}

// Sum of Four Squares: splits n into two sums of two squares, found in a table. O(sum of n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    vector<int> queries(t);
    for (int& n : queries) cin >> n;
    const int highest = *max_element(queries.begin(), queries.end());
    vector<short> smaller(highest + 1, -1);  // an a with a^2 + b^2 = the index
    for (int b = 0; b * b <= highest; ++b) {
        for (int a = 0; a <= b && a * a + b * b <= highest; ++a) smaller[a * a + b * b] = a;
    }
    for (const int n : queries) {
        int s = 0;
        while (smaller[s] < 0 || smaller[n - s] < 0) ++s;
        const int a = smaller[s], b = sqrt(s - a * a);
        const int c = smaller[n - s], d = sqrt(n - s - c * c);
        cout << a << ' ' << b << ' ' << c << ' ' << d << '\n';
    }
}

// Skips one number at a time. O(k) for each question.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int q;
    cin >> q;
    while (q--) {
        size_t k;
        cin >> k;
        long long number = 1;
        while (k > to_string(number).size()) k -= to_string(number++).size();
        cout << to_string(number)[k - 1] << '\n';
    }
}

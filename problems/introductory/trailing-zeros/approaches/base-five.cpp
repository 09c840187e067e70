// A digit d in the place of 5^k adds d (1 + 5 + ... + 5^(k - 1)) = (d 5^k - d) / 4 to the answer.
// So the answer is n less its digit sum in base 5, divided by 4. O(log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    int digit_sum = 0;
    for (int rest = n; rest > 0; rest /= 5) digit_sum += rest % 5;
    cout << (n - digit_sum) / 4 << '\n';
}

// Brute force: tries every digit of every number up to n.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    long long n;
    cin >> n;
    toolkit::give_up_if(n > 3'000'000);
    vector<int> steps(n + 1, INT_MAX);
    steps[0] = 0;
    for (int number = 1; number <= n; ++number) {
        for (int rest = number; rest > 0; rest /= 10)
            if (rest % 10 > 0) steps[number] = min(steps[number], steps[number - rest % 10] + 1);
    }
    cout << steps[n] << '\n';
}

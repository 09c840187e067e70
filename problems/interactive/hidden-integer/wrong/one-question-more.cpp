// Checks the last candidate before it answers, which can be the 31st question.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int low = 1, high = 1'000'000'000;
    while (low < high) {
        const int middle = (low + high) / 2;
        cout << "? " << middle << endl;
        string reply;
        cin >> reply;
        if (reply == "YES") {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    cout << "? " << low << endl;
    string reply;
    if (cin >> reply) cout << "! " << low + (reply == "YES") << endl;
}

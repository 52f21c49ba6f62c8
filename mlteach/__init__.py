"""Judge machine-learning models: splits, confusion matrices, curves, 1R and stepwise selection.

Every other module is exported from a notebook under `nbs/`, and is edited there.
"""

__version__ = "0.1.0"

from .api.areas import average_precision as average_precision
from .api.areas import roc_auc as roc_auc
from .api.bootstrap import bootstrap_interval as bootstrap_interval
from .api.curve_plots import plot_pr as plot_pr
from .api.curve_plots import plot_roc as plot_roc
from .api.curve_tables import pr_table as pr_table
from .api.curve_tables import roc_table as roc_table
from .api.cutoffs import BestCutoff as BestCutoff
from .api.cutoffs import best_cutoff as best_cutoff
from .api.cutoffs import cutoff_table as cutoff_table
from .api.delong import AucComparison as AucComparison
from .api.delong import auc_interval as auc_interval
from .api.delong import compare_auc as compare_auc
from .api.estimators import OneR as OneR
from .api.estimators import ZeroR as ZeroR
from .api.general_selection import GenSelect as GenSelect
from .api.holdout import repeated_holdout as repeated_holdout
from .api.holte import holte_table as holte_table
from .api.matrix import ConfusionMatrix as ConfusionMatrix
from .api.matrix import confusion_matrix as confusion_matrix
from .api.metrics import accuracy as accuracy
from .api.metrics import balanced_accuracy as balanced_accuracy
from .api.metrics import f_score as f_score
from .api.metrics import precision as precision
from .api.metrics import recall as recall
from .api.metrics import sensitivity as sensitivity
from .api.metrics import specificity as specificity
from .api.ordered_selection import FwdSelect as FwdSelect
from .api.ordered_selection import RevSelect as RevSelect
from .api.partition import create_data_partition as create_data_partition
from .api.predictive import predictive_values as predictive_values
from .api.reporting.assembly import Report as Report
from .api.reporting.assembly import report as report
from .api.splits import folds as folds
from .api.splits import split as split
from .confusion import exact_interval as exact_interval
from .support.catalogue import datasets as datasets
from .support.catalogue import load as load
from .support.notices import Notice as Notice
from .support.reading.tables import read_table as read_table
